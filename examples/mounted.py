"""coinrow inside your own application: uvicorn mounted:app, then open /coinrow/."""

from fastapi import FastAPI

from coinrow.api import create_app

app = FastAPI()
app.mount("/coinrow", create_app())


@app.get("/")
async def lobby() -> dict[str, str]:
    return {"play": "/coinrow/", "api": "/coinrow/docs"}
