// An outline while it is being drawn: where it crosses the current row of samples, and how wide its
// stroke is there. Lines advance by Bresenham's error term, and curves by forward differences. The
// rounding is the native plugin's, so that shapes and text get the same pixels.

import { Outline } from "./scene";

/** No curve that was cut to fit takes this many steps, so one that does is malformed. */
const MOST_CURVE_STEPS = 1024;

/** A place on a curve in 24.8 fixed point, with its first and second differences in 8.24. */
@unmanaged
class CurveWalk {
  x!: i32;
  y!: i32;
  stepX!: i32;
  stepY!: i32;
  bendX!: i32;
  bendY!: i32;

  begin(outline: Outline): void {
    const step = (1 << 24) / max((outline.endY - outline.y) * 2, 2);
    const stepSquared = (((step as i64) * step) >> 24) as i32;
    this.x = outline.x << 8;
    this.y = outline.y << 8;
    const halfBendX = (outline.x + outline.endX - 2 * outline.viaX) * stepSquared;
    const halfBendY = (outline.y + outline.endY - 2 * outline.viaY) * stepSquared;
    this.bendX = 2 * halfBendX;
    this.bendY = 2 * halfBendY;
    this.stepX = (outline.viaX - outline.x) * 2 * step + halfBendX;
    this.stepY = (outline.viaY - outline.y) * 2 * step + halfBendY;
  }

  advanceTo(row: i32): void {
    for (let steps = 0; this.y < row << 8 && this.stepY >= 0 && steps < MOST_CURVE_STEPS; steps++) {
      this.x += (this.stepX + 0x8000) >> 16;
      this.y += (this.stepY + 0x8000) >> 16;
      this.stepX += this.bendX;
      this.stepY += this.bendY;
    }
  }
}

/** Two `CurveWalk`s follow it in memory: a stroked curve has one for each side. */
@unmanaged
export class Edge {
  x!: i32;
  top!: i32;
  /** The rows of the path itself. A stroke goes on for its width more. */
  height!: i32;
  rowsDone!: i32;
  depth!: i32;
  leftFill!: u32;
  rightFill!: u32;
  strokeFill!: u32;
  strokeWidth!: i32;
  /** How far the stroke reaches to the right of x in this row. */
  reach!: i32;
  isCurve!: bool;
  /** Where the upper side of a stroked curve stays once the path has ended. */
  finalX!: i32;
  direction!: i32;
  run!: i32;
  error!: i32;
  remainder!: i32;

  private upperSide(): CurveWalk {
    return changetype<CurveWalk>(changetype<usize>(this) + offsetof<Edge>());
  }

  private lowerSide(): CurveWalk {
    return changetype<CurveWalk>(changetype<usize>(this) + offsetof<Edge>() + offsetof<CurveWalk>());
  }

  /** Starts at the outline's first row. */
  begin(outline: Outline): void {
    this.x = outline.x;
    this.top = outline.y;
    this.height = outline.endY - outline.y;
    this.rowsDone = 0;
    this.depth = outline.depth;
    this.leftFill = outline.leftFill;
    this.rightFill = outline.rightFill;
    this.strokeFill = outline.strokeFill;
    this.strokeWidth = outline.strokeWidth;
    this.isCurve = outline.isCurve;
    if (outline.isCurve) this.beginCurve(outline);
    else this.beginLine(outline.endX - outline.x);
  }

  isLiveAt(row: i32): bool {
    return (row as i64) - this.top < (this.height as i64) + this.strokeWidth;
  }

  /** The fills change only along the path, which starts half a stroke's width down. */
  bordersFills(): bool {
    const rowOfPath = this.rowsDone - this.strokeWidth / 2;
    return rowOfPath >= 0 && rowOfPath < this.height;
  }

  /** Catches up an edge that starts above the first row that is drawn. */
  skipTo(row: i32): void {
    if (this.isCurve && this.strokeFill === 0 && row > this.top) this.advanceTo(row);
    else {
      const rows = row - this.top;
      while (this.rowsDone < rows) {
        this.advanceTo(this.top + this.rowsDone);
        if (!this.isCurve && this.rowsDone >= this.strokeWidth) this.leap(min(rows, this.height - 1) - this.rowsDone);
      }
    }
  }

  /** Takes many steps at once along the middle of a line, where a stroke's width does not change. */
  private leap(rows: i32): void {
    if (rows <= 0 || this.height <= 0) return;
    const error = (this.remainder as i64) * rows + this.error;
    const carries = (error + this.height - 1) / this.height;
    this.x += this.run * rows + this.direction * (carries as i32);
    this.error = (error - carries * this.height) as i32;
    this.rowsDone += rows;
  }

  /** Moves one row down. */
  advanceTo(row: i32): void {
    this.rowsDone++;
    if (!this.isCurve) this.advanceLine();
    else if (this.strokeFill !== 0) this.advanceStrokedCurve(row);
    else {
      this.upperSide().advanceTo(row);
      this.x = this.upperSide().x >> 8;
    }
  }

  private beginLine(width: i32): void {
    const height = this.height;
    this.direction = width >= 0 ? 1 : -1;
    this.run = height > 0 ? width / height : width;
    this.remainder = height > 0 ? abs(width % height) : 0;
    this.error = height > 0 && width < 0 ? 1 - height : 0;
    if (this.strokeFill === 0) return;
    this.reach = this.strokeWidth + abs(this.run);
    this.x += min(this.run, 0) - this.strokeWidth / 2;
  }

  private advanceLine(): void {
    let moved = this.run;
    this.error += this.remainder;
    if (this.error > 0) {
      moved += this.direction;
      this.error -= this.height;
    }
    const lastX = this.x;
    this.x += moved;
    if (this.strokeFill === 0) return;
    // A stroke is a square dragged along the line: it widens as the square enters, and narrows as it leaves.
    const goesRight = this.direction > 0;
    if (this.rowsDone < this.strokeWidth) {
      this.reach += abs(moved);
      if (goesRight) this.x = lastX;
    }
    if (this.rowsDone >= this.height) {
      this.reach -= abs(this.rowsDone === this.height ? this.run : moved);
      if (!goesRight) this.x = lastX;
    }
  }

  private beginCurve(outline: Outline): void {
    const upper = this.upperSide();
    upper.begin(outline);
    if (this.strokeFill === 0) return;
    const lower = this.lowerSide();
    const width = this.strokeWidth;
    const half = width / 2;
    const direction = (upper.stepX !== 0 ? upper.stepX : upper.bendX) >= 0 ? 1 : -1;
    lower.begin(outline);
    upper.x += (direction * half) << 8;
    lower.x -= (direction * (width - half)) << 8;
    lower.y += width << 8;
    this.finalX = outline.endX - half + (direction > 0 ? width : 0);
    if (this.height === 0) upper.x = this.finalX << 8;
    this.spanSides();
  }

  private advanceStrokedCurve(row: i32): void {
    if (this.rowsDone < this.height) this.upperSide().advanceTo(row);
    else this.upperSide().x = this.finalX << 8;
    this.lowerSide().advanceTo(row);
    this.spanSides();
  }

  private spanSides(): void {
    const upperX = this.upperSide().x / 256;
    const lowerX = this.lowerSide().x / 256;
    this.x = min(upperX, lowerX);
    this.reach = max(abs(upperX - lowerX), this.strokeWidth);
  }
}

export const EDGE_BYTES = offsetof<Edge>() + 2 * offsetof<CurveWalk>();
