"""Cuts the time that numba takes to compile a playout by more than half.

Left to itself, numba optimises every function together with all that it calls, and makes machine
code of the lot, so a rule deep in the calls is compiled once for each function above it. But only
the outermost function is ever run. Here the others stay as LLVM code, to be linked into it.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Unlinked(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, _name: str) -> int:
        self._ensure_finalized()
        return 0

    @property
    def codegen(self) -> Any:
        return self if self._finalized else self._codegen

    def set_env(self, _name: str, _env: Any) -> None:
        """Asked of `codegen` once the code is in memory, which this code never is."""


class CalleeCompiler(Compiler):  # type: ignore[misc]
    """For a function that only compiled code calls."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.state.library = _Unlinked(self.state.targetctx.codegen(), "rule")
