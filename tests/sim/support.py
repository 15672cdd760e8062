import time


def sleep_and_answer(seconds):
    """It is here, and not in a test module, so that a worker can import it."""
    time.sleep(seconds)
    return True
