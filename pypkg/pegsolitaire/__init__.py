"""The rules of peg solitaire, and a solver that proves what it says."""

__version__ = "2.0.0"

# The public names are loaded on first use. The worker then imports only what a question needs, and
# the command line is in charge of Ctrl-C from its first moments.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        public = import_module(".public", __name__)
        globals().update({each: getattr(public, each) for each in public.__all__})
        globals()["__all__"] = public.__all__
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*__getattr__("__all__"), *globals()})
