"""Extracts the parts of a `ReadResult` that tests compare."""


def answers(reading):
    return [found.question.answer(next(iter(found.question.texts))) for found in reading.found]


def wordings(reading):
    return [wording for found in reading.found for wording in found.question.texts.values()]


def skipped(reading):
    return {each.where: each.reason for each in reading.skipped}
