"""The system's clipboard, which may refuse."""

import pygame


def copy(text: str) -> bool:
    """False if it was not taken."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted() -> str:
    """Empty if it holds no text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""
