"""The bundled colour profiles: one for the press, and one for screens."""

from pathlib import Path

FOGRA39 = Path(__file__).with_name("FOGRA39L_coated.icc")
SRGB = Path(__file__).with_name("sRGB.icc")
