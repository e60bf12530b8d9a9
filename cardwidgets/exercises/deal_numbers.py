"""Deal numbers, each of which fixes the cards for everyone."""

import secrets

LAST_DEAL_NUMBER = 999_999


def random_deal_number() -> int:
    return 1 + secrets.randbelow(LAST_DEAL_NUMBER)
