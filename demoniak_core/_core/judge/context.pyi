from typing import final

@final
class Context: ...
