"""Clients for a coinrow service. They return the library's results and raise its errors."""

from coinrow.client.clients import AsyncClient, AsyncRemoteBot, Client, RemoteBot

__all__ = ["AsyncClient", "AsyncRemoteBot", "Client", "RemoteBot"]
