package org.tilewright.game;

/** Finds members of sets of bits, without the branches that a loop over them would mispredict. */
final class BitSearch {
    private static final long BYTE_ONES = 0x0101010101010101L;
    private static final long BYTE_TOPS = 0x8080808080808080L;

    private static final byte[] NTH_IN_BYTE = nthInByte();

    private BitSearch() {}

    /** The place of the {@code n}th bit that is set. It finds the byte by comparing running counts in all eight at once. */
    static int nth(long bits, int n) {
        long counts = bits - ((bits >>> 1) & 0x5555555555555555L);
        counts = (counts & 0x3333333333333333L) + ((counts >>> 2) & 0x3333333333333333L);
        counts = ((counts + (counts >>> 4)) & 0x0f0f0f0f0f0f0f0fL) * BYTE_ONES;
        int skipped = Long.bitCount((((n * BYTE_ONES) | BYTE_TOPS) - counts) & BYTE_TOPS) * Byte.SIZE;
        int rest = n - (int) (((counts << Byte.SIZE) >>> skipped) & 0xff);
        return skipped + NTH_IN_BYTE[(int) ((bits >>> skipped) & 0xff) * Byte.SIZE + rest];
    }

    /** The same for a set that is mostly within one byte. */
    static int nthOfFew(int bits, int n) {
        return bits >>> Byte.SIZE == 0 ? NTH_IN_BYTE[bits * Byte.SIZE + n] : nth(Integer.toUnsignedLong(bits), n);
    }

    private static byte[] nthInByte() {
        byte[] places = new byte[256 * Byte.SIZE];
        for (int bits = 0; bits < 256; bits++) {
            for (int n = 0, rest = bits; rest != 0; n++, rest &= rest - 1) {
                places[bits * Byte.SIZE + n] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
        return places;
    }

    /** The lowest cell in some blocks of a set, or more than any cell if there is none. */
    static int lowest(long[] cells, int blocks) {
        int lowest = Table.MAX_CELLS;
        for (int block = 0; block < blocks; block++) {
            int place = Long.numberOfTrailingZeros(cells[block]);
            lowest = Math.min(lowest, block * Long.SIZE + place + (place >> Table.BLOCK_BITS) * Table.MAX_CELLS);
        }
        return lowest;
    }

    /** The highest, or -1. */
    static int highest(long[] cells, int blocks) {
        int highest = -1;
        for (int block = 0; block < blocks; block++) {
            int place = Long.SIZE - 1 - Long.numberOfLeadingZeros(cells[block]);
            highest = Math.max(highest, (block * Long.SIZE + place) | (place >> Table.BLOCK_BITS));
        }
        return highest;
    }
}
