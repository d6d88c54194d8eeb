"""Loads tapes into SkoolKit's 48K Spectrum, and runs each to its report. See spectrum.rs.

Usage: spectrum.py FONT KEYS TAPE...
Writes beside each TAPE a TAPE.ram, the 48K at the stop, and prints the frames that it took.
"""

import sys
from pathlib import Path

from skoolkit import ROM48, CCMIOSimulator, read_bin_file
from skoolkit.simutils import PC, SP, F, IXh, IXl, T, from_memory
from skoolkit.tape import parse_tap

FRAME, MOST_FRAMES = 69888, 100_000
# Where the ROM takes a command, reads a block of tape, waits for a key, and reports.
PROMPT, READ_BLOCK, WAIT_KEY, REPORT = 0x12AC, 0x0556, 0x15D4, 0x1303
FONT, RAM, LAST_K, FLAGS, FRAMES = 15616, 16384, 23560, 23611, 23672
NEW_KEY = 32
LOAD, RUN, CLS_GO_TO = b'\xef""\r', b"\xf7\r", b"\xfb:\xec%d\r"


class Spectrum:
    border = 7

    def __init__(self, memory, registers=()):
        self.cpu = from_memory(CCMIOSimulator, list(memory))
        self.cpu.set_tracer(self)
        self.memory, self.registers = self.cpu.memory, self.cpu.registers
        for index, value in enumerate(registers):
            self.registers[index] = value

    def read_port(self, registers, port):
        return 0xFF if port & 1 else 0xBF

    def reaches(self, address, frames):
        end = self.registers[T] + frames * FRAME
        self.cpu.trace(self.registers[PC], address, 0, end, True, None, None, None, None, None)
        return self.registers[PC] == address

    def run_to(self, address):
        if not self.reaches(address, MOST_FRAMES):
            sys.exit(f"the Spectrum never came to {address}")

    def type(self, codes):
        for code in codes:
            self.run_to(WAIT_KEY)
            self.memory[LAST_K] = code
            self.memory[FLAGS] |= NEW_KEY

    def give(self, block):
        """Stands in for the tape: puts a block where the ROM wants it, and returns success."""
        self.run_to(READ_BLOCK)
        memory, registers = self.memory, self.registers
        for address, byte in enumerate(block[1:-1], registers[IXh] * 256 + registers[IXl]):
            memory[address] = byte
        registers[PC] = memory[registers[SP]] + 256 * memory[registers[SP] + 1]
        registers[SP] += 2
        registers[F] |= 1

    def play(self, tape, keys):
        header, data = (bytes(block.data) for block in parse_tap(tape).blocks[:2])
        start = int.from_bytes(header[14:16], "little")
        self.type(LOAD)
        self.give(header[:14] + b"\0\x80" + header[16:])
        self.give(data)
        self.run_to(REPORT)
        self.type(CLS_GO_TO % start if start < 10000 else RUN)
        for address in range(FRAMES, FRAMES + 3):
            self.memory[address] = 0
        began = self.registers[T]
        self.type(keys)
        self.run_to(REPORT)
        return (self.registers[T] - began) // FRAME


font, keys, *tapes = map(Path, sys.argv[1:])
rom = bytearray(read_bin_file(ROM48))
rom[FONT:] = font.read_bytes()
new = Spectrum(rom + bytes(65536 - RAM))
new.run_to(PROMPT)
for tape in tapes:
    spectrum = Spectrum(new.memory, new.registers)
    print(spectrum.play(tape.read_bytes(), keys.read_bytes()))
    Path(f"{tape}.ram").write_bytes(bytes(spectrum.memory)[RAM:])
