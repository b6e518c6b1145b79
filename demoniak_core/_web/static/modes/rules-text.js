// The rulebook's text. An example names the `fault` or the `doubt` that it shows, or its `score`.

import { t } from "../ui/lang.js";

const at = (word, row, col, direction = "right") => ({ word, row, col, direction });

export const CHAPTERS = [
  {
    title: t("En bref", "In short"),
    blocks: [
      t(
        "Un thème est annoncé. Tout le monde cherche en même temps, dans les tuiles étalées, de quoi écrire un mot qui s’y rapporte. Le premier prêt sonne et pose son mot sur la grille commune.",
        "A theme is called. Everyone searches the spread-out tiles at once, to spell a French word that goes with it. The first one ready rings the bell and lays the word on the shared grid.",
      ),
      t(
        "Un mot long rapporte plus, et chaque tuile prise pour rien coûte un point. Un mot refusé s’appelle un Démonaz.",
        "A long word earns more, and each tile taken for nothing costs a point. A refused word is called a Démonaz.",
      ),
      {
        formula: t(
          "Après dix manches, celui qui a le plus de points gagne.",
          "After ten rounds, whoever has the most points wins.",
        ),
      },
      t(
        "On joue de 2 à 8, avec 120 tuiles, des cartes de thème et une sonnette. À égalité, la victoire se partage.",
        "It takes 2 to 8 players, 120 tiles, theme cards and a bell. Equal totals share the win.",
      ),
    ],
  },
  {
    title: t("Une manche", "A round"),
    blocks: [
      {
        steps: [
          t(
            "Chaque carte porte un thème jaune, facile, et un bleu, plus difficile. Le gagnant de la manche précédente choisit la couleur avant de voir la carte. Au début, c’est le joueur au nom le plus long.",
            "Each card bears a yellow theme, which is easy, and a harder blue one. The last round’s winner picks the colour before seeing the card. At the start, the player with the longest name does.",
          ),
          t(
            "Le thème lu, chacun prend des tuiles. Une tuile prise ne se rend pas. On peut laisser cinq secondes d’avance aux jeunes enfants.",
            "Once the theme is read, everyone takes tiles. A tile that is taken stays taken. Young children may be given a five-second head start.",
          ),
          t(
            "Qui tient son mot sonne. Tout s’arrête, et il le pose.",
            "Whoever has a word rings. Everything stops, and they lay it.",
          ),
          t(
            "Démonaz ? Il retire son mot, garde ses tuiles, et la course reprend pour tous. Il lui faudra un autre mot.",
            "A Démonaz? They take the word back and keep their tiles, and the race is on again for all. They will need another word.",
          ),
          t(
            "Mot accepté ? Il marque ses points. Les tuiles restées en main retournent à la pioche, et le mot reste sur la grille.",
            "Accepted? They score. The tiles still in hand go back to the pool, and the word stays on the grid.",
          ),
        ],
      },
      t(
        "Si personne ne trouve, la table passe : la manche compte, et le même joueur choisit la couleur. La partie s’arrête plus tôt si la pioche ne permet plus aucun mot, ou s’il ne reste qu’un joueur. Qui abandonne garde ses points, mais ne peut plus gagner.",
        "If nobody finds a word, the table passes: the round counts, and the same player picks the colour. The game ends early if the pool can spell nothing more, or if one player is left. Whoever resigns keeps their points, and cannot win.",
      ),
    ],
  },
  {
    title: t("Les points", "Scoring"),
    blocks: [
      {
        formula: t(
          "lettres du mot − 3 − tuiles en trop",
          "letters in the word − 3 − tiles left over",
        ),
      },
      t(
        "Les lettres déjà sur la grille comptent dans le mot ; les mots croisés ne rapportent rien. Une manche ne fait jamais perdre de points.",
        "Letters already on the grid count in the word; cross words earn nothing. No round ever takes points away.",
      ),
      {
        examples: [
          {
            word: "football",
            score: 5,
            text: t(
              "8 lettres, rien en trop, 5 points.",
              "8 letters, nothing left over, 5 points.",
            ),
          },
          {
            word: "ballon",
            hand: "BALLONES",
            score: 1,
            text: t(
              "6 lettres, 2 tuiles en trop, 1 point.",
              "6 letters, 2 tiles left over, 1 point.",
            ),
          },
          {
            word: "but",
            hand: "BUTE",
            score: 0,
            text: t(
              "3 lettres, 1 tuile en trop, 0 point, mais la manche est gagnée.",
              "3 letters, 1 tile left over, no points, but the round is won.",
            ),
          },
        ],
      },
    ],
  },
  {
    title: t("Les mots permis", "Which words count"),
    blocks: [
      t(
        "Tout mot français d’au moins deux lettres : pluriels, verbes conjugués, noms propres et sigles compris, en orthographe traditionnelle ou de 1990. Accents, espaces et traits d’union ne prennent pas de tuile, et œ en prend deux.",
        "Any French word of two letters or more: plurals, conjugated verbs, proper nouns and acronyms included, in the traditional or the 1990 spelling. Accents, spaces and hyphens take no tile, and œ takes two.",
      ),
      {
        examples: [
          { word: "nageaient", text: t("un verbe conjugué.", "a conjugated verb.") },
          {
            word: "Marie Curie",
            text: t("un nom propre, en dix tuiles.", "a name, in ten tiles."),
          },
          {
            word: "pomme de terre",
            text: t("le dictionnaire connaît l’ensemble.", "the dictionary lists it as a whole."),
          },
          {
            word: "le cheval",
            fault: "unknown_word",
            text: t("on pose le mot sans son article.", "a word is laid without its article."),
          },
          {
            word: "km",
            fault: "unknown_word",
            text: t(
              "ni symboles, ni abréviations, ni chiffres romains.",
              "no symbols, abbreviations or roman numerals.",
            ),
          },
        ],
      },
      { heading: t("Le joker ★", "The joker ★") },
      t(
        "Il remplace W, X, Y ou Z, et aucune autre lettre. Il peut changer de lettre d’un mot à l’autre.",
        "It stands for W, X, Y or Z, and no other letter. It may be a different letter in each word.",
      ),
      {
        examples: [
          {
            laid: [at("taxi", 2, 0)],
            move: at("stylo", 0, 2, "down"),
            text: t("Le X de TAXI devient le Y de STYLO.", "The X of TAXI becomes the Y of STYLO."),
          },
        ],
      },
    ],
  },
  {
    title: t("Le thème", "The theme"),
    blocks: [
      t(
        "Tout lien qui se défend est permis. Sont interdits : le thème lui-même, les mots de sa famille, et ses traductions. Dans un thème de plusieurs mots, chaque mot important compte.",
        "Any link that can be argued is allowed. What is forbidden is the theme itself, the words of its family, and its translations. In a theme of several words, each meaningful one counts.",
      ),
      {
        examples: [
          {
            word: "plage",
            theme: "Mer",
            text: t(
              "le lien est évident, personne ne peut le contester.",
              "the link is obvious, so nobody can dispute it.",
            ),
          },
          {
            word: "fourchette",
            theme: "Mer",
            doubt: "theme_link",
            text: t("à vous de convaincre la table.", "you will have to convince the table."),
          },
          {
            word: "jardinier",
            theme: "Jardin",
            fault: "same_root",
            text: t("même famille.", "same family."),
          },
          {
            word: "garden",
            theme: "Jardin",
            fault: "translation",
            text: t("c’est sa traduction.", "that is its translation."),
          },
        ],
      },
    ],
  },
  {
    title: t("Poser son mot", "Laying a word"),
    blocks: [
      t(
        "La grille n’a pas de bord. Un mot s’écrit en ligne droite, dans l’un des quatre sens : à l’envers aussi. Il ajoute au moins une tuile et n’en recouvre aucune. Après le premier, chaque mot croise, prolonge ou longe un mot posé.",
        "The grid has no edge. A word runs in a straight line, in any of the four directions: backwards too. It adds one tile at least, and covers none. After the first, each word crosses, extends or runs alongside one that is there.",
      ),
      {
        examples: [
          {
            laid: [at("plage", 0, 0)],
            move: at("eau", 0, 4, "down"),
            text: t("EAU se sert du E de PLAGE.", "EAU uses the E of PLAGE."),
          },
          {
            laid: [at("port", 2, 0)],
            move: at("mer", 4, 2, "up"),
            text: t("MER se lit de bas en haut.", "MER reads upwards."),
          },
          {
            laid: [at("port", 0, 0)],
            move: at("mer", 1, 4),
            fault: "disconnected",
            text: t("Se toucher par un coin ne suffit pas.", "A corner is no contact."),
          },
          {
            laid: [at("port", 0, 0)],
            move: at("mer", 0, 4),
            fault: "touching_end",
            text: t(
              "Aucune tuile ne doit coller au début ou à la fin du mot.",
              "No tile may lie just before the word, or just after it.",
            ),
          },
        ],
      },
      { heading: t("Les mots croisés", "Cross words") },
      t(
        "Les tuiles qui se touchent en travers doivent former un mot, dans un sens ou dans l’autre, sans rapport obligé avec le thème. S’il a deux ou trois lettres, ce ne peut être ni un nom propre ni un sigle.",
        "Tiles that touch crosswise must form a word, one way or the other, which need not fit the theme. With two or three letters, it cannot be a name or an acronym.",
      ),
      {
        examples: [
          {
            laid: [at("sel", 0, 0)],
            move: at("algue", 1, 2),
            text: t("ALGUE forme aussi LA.", "ALGUE also forms LA."),
          },
          {
            laid: [at("sel", 0, 0)],
            move: at("vague", 1, 2),
            fault: "bad_cross_word",
            text: t("Ni LV ni VL ne sont des mots.", "Neither LV nor VL is a word."),
          },
        ],
      },
      { heading: t("Prolonger un mot", "Extending a word") },
      t(
        "Il faut en faire un autre mot. Le mettre au pluriel, au féminin ou le conjuguer ne compte pas, même en travers. Et un mot déjà formé dans la partie ne se rejoue pas.",
        "It must become another word. A plural, a feminine or a conjugated form will not do, even crosswise. And a word already formed in the game cannot be played again.",
      ),
      {
        examples: [
          {
            laid: [at("chant", 0, 0)],
            move: at("chanteur", 0, 0),
            score: 5,
            text: t(
              "CHANTEUR est un autre mot : 5 points pour trois tuiles.",
              "CHANTEUR is another word: 5 points for three tiles.",
            ),
          },
          {
            laid: [at("chat", 0, 0)],
            move: at("chats", 0, 0),
            fault: "inflection",
            text: t("CHATS n’est que le pluriel de CHAT.", "CHATS is only the plural of CHAT."),
          },
        ],
      },
    ],
  },
  {
    title: t("En cas de désaccord", "When you disagree"),
    blocks: [
      t(
        "Un lien qui n’est pas évident peut être contesté. Son auteur le défend, puis tous les autres votent. Une majorité contre fait un Démonaz ; à égalité, le mot passe.",
        "A link that is not obvious can be disputed. Its author argues for it, then all the others vote. A majority against makes it a Démonaz; a tie keeps the word.",
      ),
      t(
        "Quand l’arbitre hésite (une parenté lointaine, un nom rare, un gros mot), il laisse le mot valable et dit son doute. Le même vote le tranche.",
        "When the referee is unsure (a distant kinship, a rare name, a rude word), it lets the word stand and says what it doubts. The same vote settles that.",
      ),
      {
        examples: [
          {
            word: "pain",
            theme: "Douleur",
            doubt: "translation",
            text: t(
              "un mot français, mais aussi sa traduction anglaise.",
              "a French word, but also its English translation.",
            ),
          },
        ],
      },
      {
        formula: t(
          "Sur la langue, la table a le dernier mot.",
          "On language, the table has the last word.",
        ),
      },
      t(
        "Jusqu’à la sonnette suivante, elle peut accepter un mot que l’arbitre refuse pour son orthographe, sa famille, une traduction, un accord ou un mot croisé. Elle peut aussi juger qu’un lien n’est pas évident. Les autres règles de pose ne se discutent pas.",
        "Until the next bell, it may accept a word that the referee refuses for its spelling, its family, a translation, an inflection or a cross word. It may also rule that a link is not obvious. The other rules of laying are not open to debate.",
      ),
    ],
  },
  {
    title: t("Les variantes", "Variants"),
    blocks: [
      { heading: t("Contraintes", "Constraints") },
      t(
        "Chaque manche s’ouvre sur une carte, tirée d’une pile de dix. Elle vise tout le monde, les premiers ou les derniers au score, ex æquo compris. Les contraintes se marient avec toutes les variantes.",
        "Each round opens with a card, from a pile of ten. It is for everyone, the leaders or the trailers, ties included. Constraints go with any other variant.",
      ),
      {
        points: [
          t(
            "Rouge : sa condition est obligatoire. Par exemple, poser exactement cinq tuiles.",
            "Red: its condition is compulsory. For instance, lay exactly five tiles.",
          ),
          t(
            "Verte : elle offre une aide, ou un bonus à qui la remplit. Par exemple, 2 points de plus pour sept tuiles posées.",
            "Green: it gives a help, or a bonus for meeting it. For instance, 2 more points for seven tiles laid.",
          ),
          t(
            "En famille : toutes les cartes sont rouges, et seuls les adultes y sont tenus.",
            "Family: every card is red, and binds the adults only.",
          ),
        ],
      },
      { heading: t("Chacun son thème", "Own theme") },
      t(
        "Chacun reçoit quatre thèmes, dans la couleur de son choix. Dès qu’un mot est accepté, tout le monde passe à son thème suivant. Après quatre manches, on compte les points.",
        "Each player gets four themes, in a colour of their choice. As soon as a word is accepted, everyone moves on to their next theme. After four rounds, the points decide.",
      ),
      { heading: t("Vitesse", "Speed") },
      t(
        "Quatre thèmes chacun, mais pas de points : seul l’auteur du mot passe au thème suivant. Le premier à finir les quatre gagne. Passer remplace le thème de tout le monde.",
        "Four themes each, but no points: only the word’s author moves on. The first to clear all four wins. A pass replaces everyone’s theme.",
      ),
      { heading: t("Vetos, à deux", "Vetoes, for two") },
      t(
        "À deux, le vote tourne court : chacun a donc trois vetos. Un veto annule la manche, sauf si le lien est évident. À la fin, chaque veto gardé vaut 2 points : 12 points et deux vetos gardés font 16. En vitesse, ils ne rapportent rien, et le mot écarté ne revient pas pour ce thème.",
        "With two players a vote is no contest, so each holds three vetoes. A veto voids the round, unless the link is obvious. At the end each one kept is worth 2 points: 12 points and two vetoes make 16. In speed they earn nothing, and a vetoed word cannot come back for that theme.",
      ),
    ],
  },
  {
    title: t("D’où viennent ces règles", "Where these rules come from"),
    blocks: [
      t(
        "Cet arbitre n’est pas officiel. Il suit la règle de la boîte, et tranche lui-même là où elle se tait : égalités, manches passées, abandons, détail des mots croisés et de l’orthographe, doutes et dernier mot de la table. Ses thèmes et ses cartes de contrainte ne sont pas ceux de l’éditeur.",
        "This referee is unofficial. It follows the box’s rules, and decides for itself where they are silent: ties, passed rounds, resigning, the detail of cross words and of spelling, doubts, and the table’s last word. Its themes and constraint cards are not the publisher’s.",
      ),
    ],
  },
];
