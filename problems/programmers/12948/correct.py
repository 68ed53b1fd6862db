def solution(phone_number):
    """Pads the last four digits back to the whole length."""
    return phone_number[-4:].rjust(len(phone_number), "*")
