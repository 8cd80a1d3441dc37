"""coinrow inside your own application, behind its login.

Run: GAME_PASSWORD=secret uvicorn mounted:app, then open /coinrow/ and give any user name.
"""

import os
from secrets import compare_digest
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException
from fastapi.security import HTTPBasic, HTTPBasicCredentials

from coinrow.api import create_app

PASSWORD = os.environ["GAME_PASSWORD"].encode()


async def require_login(login: Annotated[HTTPBasicCredentials, Depends(HTTPBasic())]) -> None:
    if not compare_digest(login.password.encode(), PASSWORD):
        raise HTTPException(401, headers={"WWW-Authenticate": "Basic"})


app = FastAPI(dependencies=[Depends(require_login)])
# A mounted application is outside its host's dependencies, so it is given the guard too.
app.mount("/coinrow", create_app(dependencies=[Depends(require_login)], heavy_workers=1))


@app.get("/")
async def lobby() -> dict[str, str]:
    return {"play": "/coinrow/", "api": "/coinrow/docs"}
