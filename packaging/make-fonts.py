#!/usr/bin/env python3
"""Cuts Linkslide Sans, in assets/fonts, from Noto Sans SC 2.004. Needs fontTools.

Usage: packaging/make-fonts.py FOLDER

FOLDER holds the source fonts, at any depth, as npm's @expo-google-fonts/noto-sans-sc 0.4.3 does.
The same sources, translations and fontTools give the same bytes.
"""

import argparse
import math
from pathlib import Path

from fontTools.feaLib import builder  # type: ignore[import-untyped]
from fontTools.misc.transform import Offset, Transform  # type: ignore[import-untyped]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from fontTools.subset import Options, Subsetter  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
# The licence reserves only the name "Source".
FAMILY = "Linkslide Sans"
SOURCES = {"Regular": "NotoSansSC_400Regular.ttf", "Bold": "NotoSansSC_700Bold.ttf"}

# In thousandths of the size: a line of 1.3, with capitals and ideographs in its middle.
ASCENT, DESCENT = 1020, 280

# Of these, whatever the source has is kept.
BLOCKS = [
    (0x0020, 0x052F),  # Latin, Greek and Cyrillic
    (0x1E00, 0x1EFF),  # more Latin
    (0x2000, 0x21FF),  # punctuation, currencies, letter-like signs and arrows
    (0x25A0, 0x25FF),  # geometric shapes
    (0x3000, 0x301F),  # CJK punctuation
    (0xFF01, 0xFF60),  # full-width forms
    (0xFFE0, 0xFFE6),  # full-width signs
]
SIGNS = "−⌘⏎␣█♠♡♣♥♦♪⚠✓"


def gb2312() -> str:
    places = range(0xA1, 0xFF)
    codes = (bytes([row, cell]) for row in places for cell in places)
    return "".join(code.decode("gb2312", errors="ignore") for code in codes)


def characters() -> set[int]:
    catalogues = ASSETS.parent.glob("ui/translations/*/LC_MESSAGES/*.po")
    translations = "".join(path.read_text(encoding="utf-8") for path in catalogues)
    blocks = {code for first, last in BLOCKS for code in range(first, last + 1)}
    return blocks | set(map(ord, SIGNS + gb2312() + translations))


def assign(font: TTFont, character: str, glyph: str) -> None:
    for table in font["cmap"].tables:
        if ord(character) in table.cmap:
            table.cmap[ord(character)] = glyph


def use_proportional_quotes(font: TTFont) -> None:
    """In Chinese too: a quoted name may be in either script, and its two marks must match."""
    table = font["GSUB"].table
    records = table.FeatureList.FeatureRecord
    feature = next(record.Feature for record in records if record.FeatureTag == "pwid")
    forms = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0].mapping
    for quote in "‘’“”":
        assign(font, quote, forms[font.getBestCmap()[ord(quote)]])


def cut(font: TTFont) -> None:
    options = Options(hinting=False, layout_features=["kern", "mark"], notdef_outline=True)
    options.drop_tables += ["BASE", "GSUB", "STAT", "vhea", "vmtx"]
    # The copyright, the version, the designers and the licence.
    options.name_IDs = [0, 5, 9, 13, 14]
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=characters())
    subsetter.subset(font)


def redraw(font: TTFont, sign: str, width: int, source: str, places: list[Transform]) -> None:
    """Gives the sign a new glyph, made of copies of the source character's."""
    glyphs, name = font["glyf"], f"narrow{ord(sign):04X}"
    pen = TTGlyphPen(None)
    for place in places:
        glyphs[font.getBestCmap()[ord(source)]].draw(TransformPen(pen, place), glyphs)
    glyphs[name] = pen.glyph()
    glyphs[name].recalcBounds(glyphs)
    font.setGlyphOrder(glyphs.glyphOrder)
    font["hmtx"][name] = (width, glyphs[name].xMin)
    assign(font, sign, name)


def measure(font: TTFont, character: str) -> tuple[int, float, float]:
    """Its width, and the middle of its outline."""
    name = font.getBestCmap()[ord(character)]
    box = font["glyf"][name]
    return font["hmtx"][name][0], (box.xMin + box.xMax) / 2, (box.yMin + box.yMax) / 2


def narrow_signs(font: TTFont) -> None:
    """The source has these only as wide as an ideograph."""
    plus, x, axis = measure(font, "+")
    redraw(font, "×", plus, "+", [Offset(x, axis).rotate(math.pi / 4).translate(-x, -axis)])
    redraw(font, "•", plus, "•", [Offset(x - measure(font, "•")[1], 0)])
    stop, _, y = measure(font, ".")
    redraw(font, "·", stop, ".", [Offset(0, axis - y)])

    chinese = font.getBestCmap()[ord("…")]
    step = round(stop * 0.85)
    redraw(font, "…", stop + 2 * step, ".", [Offset(dot * step, 0) for dot in range(3)])
    latin = font.getBestCmap()[ord("…")]
    # Chinese keeps its raised ellipsis, which is also the only one ever doubled.
    builder.addOpenTypeFeaturesFromString(
        font,
        f"""
        languagesystem DFLT dflt;
        languagesystem hani dflt;
        feature locl {{ script hani; sub {latin} by {chinese}; }} locl;
        feature calt {{
            sub {latin}' {latin} by {chinese};
            sub {chinese} {latin}' by {chinese};
        }} calt;
        """,
        tables=["GSUB"],
    )


def set_line_height(font: TTFont) -> None:
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0


def rename(font: TTFont, style: str) -> None:
    postscript = f"{FAMILY}-{style}".replace(" ", "")
    names = {1: FAMILY, 2: style, 3: postscript, 4: f"{FAMILY} {style}", 6: postscript}
    for number, name in names.items():
        font["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)


def main() -> None:
    parser = argparse.ArgumentParser(description="Cuts Linkslide Sans from Noto Sans SC.")
    parser.add_argument("folder", type=Path, help="holds the source fonts, at any depth")
    folder = parser.parse_args().folder
    for style, file in SOURCES.items():
        source = next(folder.rglob(file), None)
        if source is None:
            parser.error(f"{folder} holds no {file}")
        font = TTFont(source, recalcTimestamp=False)
        use_proportional_quotes(font)
        cut(font)
        narrow_signs(font)
        set_line_height(font)
        rename(font, style)
        font.save(ASSETS / "fonts" / f"{style.lower()}.ttf")


if __name__ == "__main__":
    main()
