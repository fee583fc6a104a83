"""Colour spaces for what is not plain CMYK (ISO 32000-1, 8.6.6)."""

from typing import Any

from poster import profiles
from poster.export.numbers import short
from poster.export.pdf.objects import Stream, UserDictionary, array, dictionary, name
from poster.typeset.page import PROCESS, Plate


def colour_space(plates: tuple[Plate, ...]) -> Any:
    return _separation(plates[0]) if len(plates) == 1 else _device_n(plates)


def srgb() -> Any:
    return array(name("ICCBased"), Stream(profiles.SRGB.read_bytes(), N=3))


def _separation(plate: Plate) -> Any:
    solid = array(*(short(share / 100, 4) for share in plate.cmyk))
    tint = dictionary(FunctionType=2, Domain=array(0, 1), C0=array(0, 0, 0, 0), C1=solid, N=1)
    return array(name("Separation"), name(plate.name), name("DeviceCMYK"), tint)


def _device_n(plates: tuple[Plate, ...]) -> Any:
    """Several plates at once, as for the tint of a spot ink on a coloured ground."""
    tint = Stream(_adding_up(plates), FunctionType=4, Domain=array(*(0, 1) * len(plates)), Range=array(*(0, 1) * 4))
    spots = UserDictionary({plate.name: _separation(plate) for plate in plates if plate not in PROCESS})
    names = array(*(name(plate.name) for plate in plates))
    return array(name("DeviceN"), names, name("DeviceCMYK"), tint, dictionary(Colorants=spots))


def _adding_up(plates: tuple[Plate, ...]) -> bytes:
    """A calculator function (7.10.5), for viewers that lack the inks: the sum of their equivalents."""
    count, steps = len(plates), []
    for channel in range(4):
        steps.append("0")
        for place, plate in enumerate(plates):
            if share := plate.cmyk[channel]:
                steps.append(f"{count - place + channel} index {share / 100:.4f} mul add")
    return f"{{{' '.join(steps)} {count + 4} 4 roll{' pop' * count}}}".encode()
