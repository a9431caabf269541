"""A large photo, such as a phone takes."""

import struct

DRAW = """async () => {
    const canvas = new OffscreenCanvas(2000, 1500), pen = canvas.getContext("2d");
    Object.assign(pen, { fillStyle: "skyblue" }).fillRect(0, 0, 2000, 1500);
    Object.assign(pen, { fillStyle: "saddlebrown" }).fillRect(600, 400, 800, 700);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
}"""


def photo_file(page, remark=b""):
    """For `set_input_files`. The remark stands where a camera puts the place and the time."""
    jpeg = bytes(page.evaluate(DRAW))
    comment = b"\xff\xfe" + struct.pack(">H", len(remark) + 2) + remark
    return {"name": "rex.jpg", "mimeType": "image/jpeg", "buffer": jpeg[:2] + comment + jpeg[2:]}
