"""A large photo, such as a phone takes: upright, with a brown head near its top left corner."""

import struct

DRAW = """async () => {
    const canvas = new OffscreenCanvas(1500, 2000), pen = canvas.getContext("2d");
    Object.assign(pen, { fillStyle: "skyblue" }).fillRect(0, 0, 1500, 2000);
    Object.assign(pen, { fillStyle: "saddlebrown" }).fillRect(100, 100, 400, 400);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
}"""


def photo_file(page, remark=b""):
    """For `set_input_files`. The remark stands where a camera puts the place and the time."""
    jpeg = bytes(page.evaluate(DRAW))
    comment = b"\xff\xfe" + struct.pack(">H", len(remark) + 2) + remark
    return {"name": "rex.jpg", "mimeType": "image/jpeg", "buffer": jpeg[:2] + comment + jpeg[2:]}
