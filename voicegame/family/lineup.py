"""Who sits where in one game."""

from dataclasses import dataclass, replace

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "pink")  # the first four are the seats' usual ones
SHAPES = ("heart", "square", "triangle", "star", "circle", "diamond", "moon")  # each is its colour's usual one
HEAD_STARTS = range(6)  # in spaces
ROBOT_NAME = "Robot"


@dataclass(frozen=True)
class Seat:
    colour: str  # one of COLOURS
    shape: str  # one of SHAPES
    say_like: str = ""  # how the narrator says the name, where that differs from how it is written


@dataclass(frozen=True)
class Lineup:
    """Who plays. The robot sits last, beside one, two or three people."""

    people: int
    robot: bool = False
    names: tuple[str, ...] = ()  # people with an empty name, or past the end of these, go by their colour
    seats: tuple[Seat, ...] = ()  # one for each player, the robot too; none gives everybody the usual one

    @property
    def players(self) -> int:
        return self.people + self.robot

    @property
    def everybody(self) -> tuple[str, ...]:
        return tuple(map(self.name, range(self.players)))

    def is_robot(self, player: int) -> bool:
        return player >= self.people

    def is_named(self, player: int) -> bool:
        return player < min(self.people, len(self.names)) and bool(self.names[player])

    def seat(self, player: int) -> Seat:
        return self.seats[player] if player < len(self.seats) else Seat(COLOURS[player], SHAPES[player])

    def name(self, player: int) -> str:
        if self.is_robot(player):
            return ROBOT_NAME
        return self.names[player] if self.is_named(player) else self.colour(player).capitalize()

    def colour(self, player: int) -> str:
        return self.seat(player).colour

    def shape(self, player: int) -> str:
        return self.seat(player).shape

    def seat_of(self, name: str) -> int | None:
        """The person's who is called so, by name or by colour."""
        return next((seat for seat in range(self.people) if self.name(seat).casefold() == name.casefold()), None)

    def with_name(self, player: int, name: str) -> "Lineup":
        """An empty name leaves the seat to its colour."""
        names = [*self.names, *[""] * self.people]
        names[player] = name
        while names and not names[-1]:
            names.pop()
        return replace(self, names=tuple(names))

    def with_seat(self, player: int, seat: Seat) -> "Lineup":
        return replace(self, seats=tuple(seat if each == player else self.seat(each) for each in range(self.players)))
