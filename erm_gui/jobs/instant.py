from erm_gui.jobs.pool import Answer, Jobs


def whole_series(function, argument, length):
    return [function(argument, index) for index in range(length)]


class InstantJobs(Jobs):
    """Computes everything on the spot."""

    def ask(self, function, *arguments, slow=False):
        return Answer(self.now(function, *arguments), True)

    def series(self, function, argument, length, later=False):
        return self.now(whole_series, function, argument, length)
