"Hand the requirements, extras and console scripts in settings.ini to setuptools."

from configparser import ConfigParser

from setuptools import setup

config = ConfigParser()
config.read("settings.ini", encoding="utf-8")

setup(
    install_requires=config["package"]["requirements"].split(),
    extras_require={name: value.split() for name, value in config["extras"].items()},
    entry_points={
        "console_scripts": config["package"]["console_scripts"].split(),
        "nbdev": ["phreg_nb=phreg_nb._modidx:d"],
    },
)
