"""dateparser's locale data: each language's names for months, weekdays, units and nearby days."""

from functools import cache
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any


@cache
def locale_data(code: str) -> dict[str, Any]:
    # By its path, since importing dateparser itself would add a quarter to the time that memlab takes to start.
    package = find_spec("dateparser")
    assert package is not None and package.origin is not None
    spec = spec_from_file_location(code, Path(package.origin).parent / "data/date_translation_data" / f"{code}.py")
    assert spec is not None and spec.loader is not None
    spec.loader.exec_module(module := module_from_spec(spec))
    info: dict[str, Any] = module.info
    return info
