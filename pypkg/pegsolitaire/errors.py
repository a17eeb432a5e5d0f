"""What goes wrong with input."""

from collections.abc import Callable

from .messages.english import say
from .messages.message import Message, excerpt


class InputError(ValueError):
    """Input that cannot be used. Its text names the cause, and `code` the family of causes."""

    code = "invalid"

    @property
    def message(self) -> Message:
        """The cause as a kind plus values, for a front end that has words of its own."""
        cause = self.args[0] if self.args else None
        return cause if isinstance(cause, Message) else Message(str(self))


class LimitError(InputError):
    """Input past one of the stated limits."""

    code = "limit"


class IllegalJumpError(InputError):
    """A jump that the rules forbid. `number` counts from 1 when it is one of a list."""

    code = "illegal-jump"

    def __init__(
        self, jump: str, why: str, number: int | None = None, placed: Message | None = None
    ) -> None:
        """`placed` is the whole message, where a text numbers the jump in its own way."""
        super().__init__(jump, why, number)
        self.jump, self.why, self.number, self._placed = jump, why, number, placed

    @property
    def message(self) -> Message:
        if self._placed:
            return self._placed
        why = Message.of(self.why)
        if self.number is None:
            return say("illegal-jump", jump=self.jump, why=why)
        return say("illegal-jump-in-list", number=self.number, jump=self.jump, why=why)

    def __str__(self) -> str:
        return str(self.message)


class LinkError(InputError):
    """A link that is cut, altered or from a later version."""

    code = "link"


def wrong_argument(name: str, wanted: str, given: object) -> InputError:
    return InputError(f"`{name}` must be {wanted}, not {excerpt(shown(given, repr), 40)}")


def shown(given: object, write: Callable[[object], str] = str) -> str:
    """Python refuses to write a number of thousands of digits, even inside a list."""
    try:
        return write(given)
    except ValueError:
        return "a number of thousands of digits"


def quoted(text: str, most: int = 24) -> str:
    """A piece of the user's text, short and printable enough for a message."""
    return repr(excerpt(text, most))
