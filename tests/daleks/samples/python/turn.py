def meet(one, other):
    return (one.get_row(), one.get_col()) == (other.get_row(), other.get_col())


def take_turn(doctor, daleks):
    for dalek in daleks:
        if not dalek.has_crashed():
            dalek.advance_towards(doctor)
    for dalek in daleks:
        if any(meet(dalek, other) for other in daleks if other is not dalek):
            dalek.crash()
    if any(meet(dalek, doctor) for dalek in daleks):
        return "captured"
    return "cleared" if all(dalek.has_crashed() for dalek in daleks) else "playing"
