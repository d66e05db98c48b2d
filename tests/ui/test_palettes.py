import unittest

from coursework.ui.look.palettes import PALETTES


def luminance(colour):
    """As the Web Content Accessibility Guidelines define it."""
    parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


class PalettesTest(unittest.TestCase):
    def test_all_text_has_enough_contrast(self):
        inks = ("text", "quiet", "accent", "error", "success", "warning")
        pairs = [(ink, paper) for ink in inks for paper in ("window", "card")]
        pairs += [(ink, "wash") for ink in inks[:4]]
        pairs += [(tone, f"{tone}_wash") for tone in ("error", "success", "warning")]
        pairs += [(ink, paper) for ink in inks[:2] for paper in ("shade", "warning_wash")]
        pairs += [
            (f"code_{ink}", "code") for ink in ("text", "quiet", "result", "error", "keyword")
        ]
        pairs += [("on_accent", "accent"), ("on_accent", "accent_hover")]
        for palette in PALETTES.values():
            for pair in pairs:
                with self.subTest(theme=palette.label, pair=pair):
                    ratio = contrast(*(getattr(palette, role) for role in pair))
                    self.assertGreaterEqual(ratio, 7 if palette.is_stark else 4.5)
