"""Lets Numba compile the page's own functions, so the trainer needs no copy of them."""

from inspect import getmembers, isfunction
from typing import Any

from numba import types
from numba.extending import intrinsic, overload_method, register_jitable

from game.games.hearts import bits, ducking, inputs, position, standing
from tests.support.hearts import shooter


@intrinsic
def _count_ones(_: Any, number: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


@intrinsic
def _count_leading_zeros(_: Any, number: Any) -> Any:
    def build(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), build


@intrinsic
def fill(_: Any, row: Any, numbers: Any) -> Any:
    """Writes a tuple of whole numbers and booleans into a row of as many bytes."""

    def build(context: Any, builder: Any, _: Any, args: Any) -> None:
        data = context.cast(builder, args[1], numbers, types.UniTuple(types.int8, len(numbers)))
        start = context.make_array(row)(context, builder, args[0]).data
        builder.store(data, builder.bitcast(start, data.type.as_pointer()))

    return types.void(row, numbers), build


def register() -> None:
    """Numba lacks two methods of `int`, and calls only the functions that it has been told of."""
    overload_method(types.Integer, "bit_count")(lambda n: lambda n: _count_ones(n))
    overload_method(types.Integer, "bit_length")(lambda n: lambda n: 64 - _count_leading_zeros(n))
    for module in (bits, position, standing, inputs, ducking, shooter):
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                register_jitable(function)
