"""`--fail-on-skip`, for a machine that is meant to have every tool."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="count each skip as a failure")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    return _judged((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector):
    return _judged((yield), collector.config)


def _judged(report, config):
    if report.skipped and not hasattr(report, "wasxfail") and config.getoption("fail_on_skip"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip here. {report.longrepr[2]}"
    return report
