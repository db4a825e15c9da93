"""What play that was rated by eye is worth to the house."""


def theoretical_loss(
    average_bet: float, seconds: float, rounds_per_hour: int, house_edge_percent: float
) -> float:
    """What the player can expect to lose, in the unit of `average_bet`."""
    return average_bet * seconds / 3600 * rounds_per_hour * house_edge_percent / 100
