"""Mirror images of whole buckets, so that a set keeps one bucket for all its images.

A symmetry that maps the inner holes onto themselves takes a bucket to another, with the lanes in
another order. The new lane's number is a linear function of the old one's bits, so elimination
breaks the reordering into a few exchanges, each of which moves all its lanes by one distance.
"""

from collections.abc import Container, Iterator, Sequence

from ..bits.layout import holes_in, total
from ..bits.sums import ByteSums, pack
from ..bits.symmetry import Symmetry
from .buckets import Buckets

_Exchange = tuple[int, int]
"""Some lanes, and how many bits above them lie those with which they change places."""


class Folder:
    def __init__(self, buckets: Buckets, group: Sequence[Symmetry]) -> None:
        """`group` starts with the identity."""
        self._buckets = buckets
        fits = all(
            buckets.place(total(symmetry, holes))[0] == 0
            for symmetry in group
            for _, holes in buckets.toggles
        )
        self.group = group if fits else group[:1]
        self._exchanges = [self._reordering(symmetry) for symmetry in self.group]
        self._images = [ByteSums(symmetry) for symmetry in self.group[1:]]
        self._offsets: dict[int, tuple[int, list[_Exchange]]] = {}

    def fold(
        self,
        items: Sequence[tuple[int, int]],
        every_way: bool = False,
        among: Container[int] | None = None,
    ) -> Iterator[tuple[int, int]]:
        """Each bucket as its least image, or only those that then have a key `among` some.

        With `every_way`, a bucket comes once for each symmetry that gives that image.
        """
        if not self._images:
            yield from (item for item in items if among is None or item[0] in among)
            return
        buckets = self._buckets
        outer = ~buckets.inner
        packed = pack([key for key, _ in items], buckets.layout.width)
        for (key, lanes), *images in zip(
            items, *(image.sums(packed) for image in self._images), strict=True
        ):
            images.insert(0, key)
            outsides = [image & outer for image in images]
            least = min(outsides)
            for turn, outside in enumerate(outsides):
                if outside == least:
                    tied, offsets = self._offset(images[turn] ^ least)
                    if among is not None and least | tied not in among:
                        break
                    yield least | tied, _exchanged(lanes, self._exchanges[turn] + offsets)
                    if not every_way:
                        break

    def _offset(self, inside: int) -> tuple[int, list[_Exchange]]:
        """Lane 0 goes to the position with these inner pegs: its key's, and how all lanes move."""
        if inside not in self._offsets:
            buckets = self._buckets
            tied, bit = buckets.place(inside)
            self._offsets[inside] = (
                tied,
                [
                    (buckets.every ^ buckets.stripes[digit], buckets.lane << digit)
                    for digit in holes_in(bit // buckets.lane)
                ],
            )
        return self._offsets[inside]

    def _reordering(self, symmetry: Symmetry) -> list[_Exchange]:
        buckets = self._buckets
        stripes, lane = buckets.stripes, buckets.lane
        columns = [buckets.place(total(symmetry, holes))[1] // lane for _, holes in buckets.toggles]
        # Bit `digit` of the new number is the parity of the old number's bits in `rows[digit]`.
        digits = range(len(columns))
        rows = [sum((columns[old] >> new & 1) << old for old in digits) for new in digits]
        exchanges = []
        for low in digits:
            high = min((d for d in digits[low:] if rows[d] >> low & 1), key=rows.__getitem__)
            if high != low:
                rows[low], rows[high] = rows[high], rows[low]
                exchanges.append((stripes[low] & ~stripes[high], (lane << high) - (lane << low)))
            for other in digits:
                if other != low and rows[other] >> low & 1:
                    rows[other] ^= rows[low]
                    exchanges.append((stripes[low] & ~stripes[other], lane << other))
        return exchanges[::-1]


def _exchanged(lanes: int, exchanges: list[_Exchange]) -> int:
    for lower, distance in exchanges:
        if differing := (lanes ^ lanes >> distance) & lower:
            lanes ^= differing | differing << distance
    return lanes
