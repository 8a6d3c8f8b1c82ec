"""Publish the app as a Hugging Face Space, or write its folder without uploading."""

import json
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import HfApi, SpaceHardware, get_token
from huggingface_hub.errors import HFValidationError, HTTPError, RepositoryNotFoundError

from dst_core.errors import InputError
from dst_core.hosting import SPACE_FLAGS
from dst_core.hosting.disclosure import describe_held_data
from dst_core.hosting.shipped import BESIDE_PACKAGE, recorded_files
from dst_core.hosting.space import OWN, Contents, gather, list_contents
from dst_core.paths import HOME, PACKAGE
from dst_core.writing import writing

PASSWORD = "SLOTGRAPH_PASSWORD"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="OWNER/NAME")
    parser.add_argument("--dry-run", type=Path, metavar="DIR", help="write the folder here and upload nothing")
    parser.add_argument("--force", action="store_true", help="write into a DIR that holds something else")
    parser.add_argument(
        "--hardware", choices=[kind.value for kind in SpaceHardware], metavar="KIND", help="of a new Space"
    )
    parser.add_argument("--public", action="store_true", help="let anyone see a new Space and its files")
    parser.add_argument("--yes", action="store_true", help="answer yes to every question")
    parser.add_argument("--torch", default="", metavar="VERSION", help="pin another PyTorch, if ZeroGPU asks for one")
    own = parser.add_argument_group("your own files, to upload and serve as app.py does")
    own.add_argument("--checkpoint", action="append", default=[], metavar="NAME_OR_DIR")
    own.add_argument("--schema", action="append", default=[], metavar="NAME_OR_FILE")
    own.add_argument("--lessons", action="append", default=[], type=Path, metavar="DIR")
    own.add_argument("--venues", type=Path, metavar="FILE_OR_DIR")


def run(args: Namespace) -> None:
    if not args.dry_run and not re.fullmatch(r"[^/]+/[^/]+", args.name or ""):
        raise InputError("give the Space's OWNER/NAME, or --dry-run DIR")
    if not re.fullmatch(r"[\w.+]*", args.torch):
        raise InputError(f"--torch takes a version, such as 2.11.0, not {args.torch!r}")
    if not args.dry_run and not get_token():
        raise InputError("no Hugging Face token: run `hf auth login`, or set HF_TOKEN")
    contents = gather(args.checkpoint, args.schema, args.lessons, args.venues)
    show(contents)
    if args.dry_run:
        rehearse(contents, args)
        return
    try:
        print(upload(contents, args))
    except (HTTPError, HFValidationError) as error:
        raise InputError(f"Hugging Face did not take {args.name}: {' '.join(str(error).split())}") from None


def show(contents: Contents) -> None:
    print(*list_contents(contents), sep="\n")
    for folder in contents.checkpoints:
        print(f"What {folder} holds of its training data:", *describe_held_data(folder, quote=True), sep="\n  ")


def rehearse(contents: Contents, args: Namespace) -> None:
    inputs = [PACKAGE, *(HOME / name for name in BESIDE_PACKAGE), *contents.named.values(), *contents.checkpoints]
    flags = args.dry_run / SPACE_FLAGS
    earlier = json.loads(flags.read_bytes()) if flags.is_file() else None
    with writing(args.dry_run, inputs=inputs, force=args.force or earlier is not None) as (draft,):
        contents.write(draft, args.torch)
    # What was named then and is not now must not go up with this folder.
    for place in (args.dry_run / flag for flag in earlier or () if flag.startswith(f"{OWN}/") and ".." not in flag):
        for file in filter(Path.is_file, [place, *place.glob("*")]):
            if file.relative_to(args.dry_run).as_posix() not in contents.named:
                file.unlink()
    print(f"{args.dry_run}: written, and nothing was uploaded")


def upload(contents: Contents, args: Namespace) -> str:
    api, password = HfApi(), os.environ.get(PASSWORD, "")
    if recorded_files(HOME) is None:
        confirm(f"{HOME} is no Git checkout, so files of yours may be listed above as Slotgraph's. Upload them?", args)
    exists = confirm_change(api, contents, args)
    if not exists and args.public and contents.named:
        confirm(f"Anyone will be able to download the {len(contents.named)} files that you named. Go on?", args)
    with TemporaryDirectory() as folder:
        contents.write(Path(folder), args.torch)
        if not exists:
            api.create_repo(
                args.name, repo_type="space", space_sdk="gradio", space_hardware=args.hardware, private=not args.public
            )
        if password:
            api.add_space_secret(args.name, PASSWORD, password)
        api.upload_folder(repo_id=args.name, repo_type="space", folder_path=folder, commit_message="Publish Slotgraph")
    state = "updated" if exists else "new and public" if args.public else "new and private"
    return f"{api.endpoint}/spaces/{args.name}: {state}"


def confirm_change(api: HfApi, contents: Contents, args: Namespace) -> bool:
    """Whether the Space exists. If it does, its owner has agreed to the change."""
    try:
        space = api.space_info(args.name)
    except RepositoryNotFoundError:
        return False
    there = {file.rfilename for file in space.siblings or ()} - {".gitattributes"}
    staying = sorted(there - {*contents.shipped, *contents.named, SPACE_FLAGS})
    if staying:
        print("Already in the Space, and staying there:", *staying, sep="\n  ")
    changes = f"{len(there) - len(staying)} of its files" + " and its password" * bool(os.environ.get(PASSWORD))
    confirm(
        f"{args.name} exists, and is and stays {'private' if space.private else 'PUBLIC'}. Replace {changes}?", args
    )
    return True


def confirm(question: str, args: Namespace) -> None:
    if args.yes:
        return
    if not sys.stdin.isatty():
        raise InputError(f"{question} Add --yes to agree; nothing was uploaded")
    print(f"{question} [y/N] ", end="", flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise InputError("nothing was uploaded")
