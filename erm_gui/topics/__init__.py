"""A scene's numbers, sentences, sheets and animations. No window is needed for any of them."""
