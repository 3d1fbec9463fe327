"""The releases on which the speed patches were proved. On any other they are all off."""

from contextlib import AbstractContextManager, nullcontext
from functools import cache
from importlib import metadata
from typing import Any

PROVED_ON = {"weasyprint": "70.0", "tinyhtml5": "2.1.0", "pyphen": "0.19.0"}
"""Change a number only when tests/render/weasy/test_speed_patches.py passes with that release."""


@cache
def unproved_releases() -> dict[str, str]:
    """The installed version of each patched library that is not the proved one."""
    installed = {name: metadata.version(name) for name in PROVED_ON}
    return {name: version for name, version in installed.items() if version != PROVED_ON[name]}


def speed_patches_if_proved(memory: dict[str, Any] | None = None) -> AbstractContextManager[None]:
    if unproved_releases():
        return nullcontext()
    from publisher.render.weasy.speed_patches import speed_patches

    return speed_patches({} if memory is None else memory)
