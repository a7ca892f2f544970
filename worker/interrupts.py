"""The first home of `ladder_core.search.interrupts`."""

from ladder_core.search.interrupts import interruptible as interruptible
