"""The baseline of a launch: pygame, one window, one frame."""

import pygame

if __name__ == "__main__":
    pygame.init()
    pygame.display.set_mode((1325, 828)).fill("darkgreen")  # as the game opens on the benchmark's screen
    pygame.display.flip()
    while pygame.event.wait().type != pygame.QUIT:
        pygame.display.flip()
