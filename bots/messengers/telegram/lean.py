"""Imports aiogram without building every one of its models, which costs 70 MB and two seconds.

They are declared with `defer_build`, and built on import only to be told each other's names. Given
those names, pydantic builds each when it is first used. Any other call passes through.
"""

import sys
from importlib import import_module
from typing import Any
from unittest.mock import patch

from pydantic import BaseModel


def import_aiogram() -> None:
    rebuild = vars(BaseModel)["model_rebuild"].__func__

    def only_name(model: type[BaseModel], /, **how: Any) -> Any:
        if not (model.__module__.startswith("aiogram.types.") and "_types_namespace" in how):
            return rebuild(model, **how)
        module = vars(sys.modules[model.__module__])
        return module.update(how["_types_namespace"] | module)

    with patch.object(BaseModel, "model_rebuild", classmethod(only_name)):
        import_module("aiogram")
