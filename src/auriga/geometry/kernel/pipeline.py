"""numba's pipeline, without the work that our code has no use for. It compiles in under half the time.

numba optimises each function three times and makes machine code of it, even one that is only ever inlined. Here a
part stays as plain LLVM code, and the whole is optimised once. This overrides numba's internals: should a later
version rename one, that work is merely done again.
"""

import gc
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from llvmlite import binding
from numba.core import cgutils, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, Flags, compile_extra
from numba.core.registry import cpu_target
from numba.extending import intrinsic

_SKIPPED_PASSES = "inline_closure_likes", "reconstruct_ssa", "strip_phis", "inline_overloads", "ir_legalization"
"""Our code has no closures and counts no references, and each of its variables keeps one type."""


class _Library(JITCodeLibrary):  # type: ignore[misc]
    is_vectorised = False

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        options = binding.create_pipeline_tuning_options(speed_level=3 if self.is_vectorised else 2)
        options.loop_vectorization = options.loop_interleaving = self.is_vectorised
        builder = binding.create_pass_builder(self._codegen._tm, options)
        builder.getModulePassManager().run(self._final_module, builder)


class _VectorLibrary(_Library):
    is_vectorised = True


class _PartLibrary(_Library):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


def _extreme(beats: Callable[[Any, Any], Any]) -> object:
    """`min` or `max` of some numbers, written in place. numba would compile a function for each set of types."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind, numbers = signature.return_type, cgutils.unpack_tuple(builder, arguments[0])
        best, *rest = (context.cast(builder, *each, kind) for each in zip(numbers, signature.args[0], strict=True))
        for number in rest:
            is_better = context.get_function(beats, types.boolean(kind, kind))(builder, (number, best))
            best = builder.select(is_better, number, best)
        return best

    def call(context: Any, *kinds: Any) -> Any:
        kinds = tuple(map(types.unliteral, kinds))
        return context.unify_types(*kinds)(types.StarArgTuple.from_types(kinds)), generate

    return intrinsic(call)


_MIN, _MAX = _extreme(operator.lt), _extreme(operator.gt)


class _Typing:
    """numba's typing context, with a memory. It would try every overload of `+` again at each use of it."""

    _signatures: ClassVar[dict[object, object]] = {}

    def __getattr__(self, name: str) -> object:
        return getattr(cpu_target.typing_context, name)

    def resolve_value_type(self, value: object) -> object:
        return cpu_target.typing_context.resolve_value_type(_MIN if value is min else _MAX if value is max else value)

    def resolve_function_type(
        self, function: object, kinds: Sequence[object], keywords: Mapping[str, object]
    ) -> object:
        if function is operator.getitem and isinstance(kinds[0], types.UniTuple | types.NamedUniTuple):
            kinds = [types.unliteral(kind) for kind in kinds]  # Or it would compile a function for each index.
        key = function, tuple(kinds), tuple(dict(keywords).items())
        if key not in self._signatures:
            self._signatures[key] = cpu_target.typing_context.resolve_function_type(function, kinds, keywords)
        return self._signatures[key]


class Pipeline(Compiler):  # type: ignore[misc]
    library = _Library

    def compile_extra(self, function: object) -> object:
        """The garbage collector rests meanwhile. It would take a tenth of the time."""
        was_enabled = gc.isenabled()
        gc.disable()
        try:
            return super().compile_extra(function)
        finally:
            if was_enabled:
                gc.enable()

    def define_pipelines(self) -> object:
        state = self.state
        state.flags.no_rewrites, state.typingctx = True, _Typing()
        state.library = self.library(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        pipelines = super().define_pipelines()
        for pipeline in pipelines:
            pipeline.passes = [each for each in pipeline.passes if each[0].name() not in _SKIPPED_PASSES]
            pipeline.finalize()
        return pipelines


class VectorPipeline(Pipeline):
    """No array that the function writes to may overlap another."""

    library = _VectorLibrary

    def define_pipelines(self) -> object:
        self.state.flags.noalias = True
        return super().define_pipelines()


class _PartPipeline(Pipeline):
    library = _PartLibrary


def compile_part(function: Callable[..., object], kinds: Sequence[object]) -> Any:
    """Type and lower a function for some kinds of argument, and stop there."""
    flags = Flags()
    flags.no_compile = flags.no_cpython_wrapper = flags.no_cfunc_wrapper = flags.forceinline = True
    flags.error_model, flags.nrt = "numpy", False
    contexts = cpu_target.typing_context, cpu_target.target_context
    return compile_extra(*contexts, function, kinds, None, flags, {}, pipeline_class=_PartPipeline)
