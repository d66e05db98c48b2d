"""The colours of each theme."""

from typing import NamedTuple


class Palette(NamedTuple):
    label: str
    window: str
    card: str
    border: str
    text: str
    quiet: str
    accent: str
    accent_hover: str
    on_accent: str
    wash: str  # a pale accent, behind what is selected
    error: str
    success: str
    warning: str
    error_wash: str
    success_wash: str
    warning_wash: str
    soft_accent: str
    soft_solid: str
    shade: str  # the other squares of a chequered board
    solid: str  # walls and obstacles
    is_stark: bool = False
    disabled: str = "#858E9C"
    code: str = "#1C2430"  # code is light on dark in every theme
    code_text: str = "#E8ECF2"
    code_quiet: str = "#A3AEBF"
    code_result: str = "#7FE0A8"
    code_error: str = "#FF9C94"
    code_keyword: str = "#9DBCFF"


PALETTES = {
    "light": Palette(
        "Light",
        window="#F4F5F7", card="#FFFFFF", border="#D9DEE5", text="#1C2430", quiet="#5B6675",
        accent="#2456C8", accent_hover="#1A429E", on_accent="#FFFFFF", wash="#E3EBFC",
        error="#C2362B", success="#1E7B4D", warning="#8A5A00",
        error_wash="#FDECEA", success_wash="#E4F5EB", warning_wash="#FFF4D9",
        soft_accent="#8FACEE", soft_solid="#B4BDCB",
        shade="#ECF0F5", solid="#69748B",
    ),
    "dark": Palette(
        "Dark",
        window="#151A22", card="#1F2631", border="#394354", text="#E8ECF2", quiet="#A3AEBF",
        accent="#8AB0FF", accent_hover="#B1CAFF", on_accent="#0E1626", wash="#27385C",
        error="#FF9C94", success="#7FD9A5", warning="#F2C56B",
        error_wash="#46252A", success_wash="#1B3A2D", warning_wash="#3D3420",
        soft_accent="#6486CC", soft_solid="#566176",
        shade="#28313F", solid="#8793AA", code="#0E1218",
    ),
    "contrast": Palette(
        "High contrast",
        window="#FFFFFF", card="#FFFFFF", border="#000000", text="#000000", quiet="#222222",
        accent="#0030B0", accent_hover="#001A66", on_accent="#FFFFFF", wash="#D6E2FF",
        error="#900000", success="#004D21", warning="#573700",
        error_wash="#FFE3E0", success_wash="#D8F5E2", warning_wash="#FFEDB0",
        soft_accent="#3F66D4", soft_solid="#6B7280",
        shade="#DADFE6", solid="#23272E", code="#000000", code_text="#FFFFFF",
        code_quiet="#DADFE6", is_stark=True,
    ),
}  # fmt: skip
