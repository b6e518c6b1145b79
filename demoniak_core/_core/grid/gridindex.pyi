from typing import final

@final
class GridIndex: ...
