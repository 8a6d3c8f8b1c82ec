FROM python:3.11-slim

RUN useradd --create-home slotgraph
COPY requirements.txt /tmp/
RUN pip install --no-cache-dir "$(grep '^torch==' /tmp/requirements.txt)" --index-url https://download.pytorch.org/whl/cpu \
    && pip install --no-cache-dir -r /tmp/requirements.txt

USER slotgraph
WORKDIR /home/slotgraph/app
COPY --chown=slotgraph . .
# The default tracker's encoder and GPT-2 go into the image, so that the server needs no network.
RUN python -c "from dst_core import Tracker; Tracker.load(); Tracker.load('gpt2-dsgraph')"

EXPOSE 7860
# With no SLOTGRAPH_PASSWORD, the server makes a password and prints it.
CMD ["python", "app.py", "--host", "0.0.0.0"]
