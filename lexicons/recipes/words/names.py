from lexicons.readers import wiktionnaire, wordfreq
from lexicons.recipes.words.reading import Reading, kind_of
def readings(base):
    z = wordfreq.zipf()
    out = {Reading(h,h,kind_of(h),"noun") for h in wiktionnaire.glosses() if h[0].isupper() and h.isalpha() and len(h)>3 and z.get(h.lower(),0)>=2}
    return out | {Reading("pomme de terre","pomme de terre",kind_of("pomme de terre"),"noun")}
