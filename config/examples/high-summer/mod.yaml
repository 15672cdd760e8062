name: High Summer
version: "1.0"
description: Two charms and a tool for Descent, with a picture of their own.
