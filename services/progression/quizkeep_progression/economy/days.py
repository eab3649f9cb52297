"""Days and weeks. They start at midnight in the game's time zone, not the server's."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


def day_of(at_ms: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(at_ms // 1000, zone).date()


def start_ms(day: date, zone: ZoneInfo) -> int:
    return int(datetime.combine(day, time(), zone).timestamp()) * 1000


def next_midnight_ms(at_ms: int, zone: ZoneInfo) -> int:
    return start_ms(day_of(at_ms, zone) + timedelta(days=1), zone)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def week_of(at_ms: int, weeks_ago: int, zone: ZoneInfo) -> tuple[date, int]:
    """Return the Monday of the week that is `weeks_ago` before `at_ms`, and the time at which that week ends."""
    monday = monday_of(day_of(at_ms, zone)) - timedelta(weeks=weeks_ago)
    return monday, start_ms(monday + timedelta(weeks=1), zone)
