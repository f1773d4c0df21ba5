"""What every table uses."""

from dataclasses import dataclass

from gunslick.server.limits import Limits
from gunslick.server.store.tables import Store
from gunslick.server.warming import Warming
from gunslick.server.work.pool import Pool


@dataclass(frozen=True)
class Services:
    limits: Limits
    store: Store
    warming: Warming
    pool: Pool
