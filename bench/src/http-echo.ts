// The peer for the service's throughput: a bare Express route that answers with the JSON that it was sent.
import express from "express";

const server = express()
  .post("/v1/solve", express.json(), (request, response) => response.json(request.body))
  .listen(0, "127.0.0.1", () => {
    const address = server.address();
    if (typeof address === "object") console.log(JSON.stringify({ url: `http://127.0.0.1:${address?.port}` }));
  });
