"""Validates an email address, and returns the form in which it is stored and compared."""

from email_validator import EmailNotValidError, validate_email

from quizkeep.runtime.rpc import validation

_MAX_LENGTH = 254


def checked(typed: str) -> str:
    try:
        address = validate_email(
            validation.text(typed, "email", longest=_MAX_LENGTH),
            check_deliverability=False,
            test_environment=True,
        )
    except EmailNotValidError:
        raise validation.invalid("email", "is not an email address") from None
    return address.normalized.lower()
