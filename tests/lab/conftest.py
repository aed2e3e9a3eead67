from tests.systems.conftest import arrange

__all__ = ["arrange"]
