<!-- @component The home screen’s way into the campaign under way. -->
