package dev.levelproof.puzzlescript.search;

/**
 * What a level's search came across, from which its difficulty can be estimated. With a limit on effort and none on
 * time, the figures repeat exactly. States are counted without their decoration.
 *
 * @param effort the units of work in all
 * @param states how many different states were seen
 * @param statesToSolve how many had been seen when the first solution was found, or 0 if none was
 * @param events how many moves of the solution do more than walk, or 0 if there is none
 */
public record SearchMeasures(long effort, long states, long statesToSolve, int events) {}
