"""One step of the build, described without importing its code."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Step:
    """Calls the function `call` with `arguments`, and with `draft` if it has such a parameter.

    An argument that is a dotted path into the function's top package, such as
    "tools.art.cabinets.gems.CABINET", is replaced by what it names.
    """

    name: str
    call: str
    writes: tuple[str, ...]  # Glob patterns from the project's root. Steps may share one.
    arguments: tuple[str | int, ...] = ()
    needs: tuple[str, ...] = ()  # The steps whose files it reads.

    @property
    def kind(self) -> str:
        return self.name.partition(":")[0]

    @property
    def code(self) -> list[str]:
        """The dotted paths from which all that it runs can be reached."""
        package = self.call.partition(".")[0]
        named = [str(argument) for argument in self.arguments]
        return [self.call, *(path for path in named if path.startswith(f"{package}."))]
