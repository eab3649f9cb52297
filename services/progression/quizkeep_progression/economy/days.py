"""Days and weeks, which turn in the game's time zone whatever the server's is."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


def day_of(at_ms: int, zone: ZoneInfo) -> date:
    return datetime.fromtimestamp(at_ms // 1000, zone).date()


def start_ms(day: date, zone: ZoneInfo) -> int:
    return int(datetime.combine(day, time(), zone).timestamp()) * 1000


def next_turn_ms(at_ms: int, zone: ZoneInfo) -> int:
    return start_ms(day_of(at_ms, zone) + timedelta(days=1), zone)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())
