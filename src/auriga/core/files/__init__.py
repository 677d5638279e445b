"""Reading what people write, in any encoding and with units, within limits; and writing files whole."""
