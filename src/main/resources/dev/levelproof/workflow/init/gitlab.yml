variables:
  LEVELPROOF: java -XX:MaxRAMPercentage=70 -jar tools/levelproof.jar
  VALIDATE: validate levels --show findings --write junit=reports/levels.xml

.levels:
  image: eclipse-temurin:17-jre
  artifacts:
    when: always
    paths: [reports]
    reports:
      junit: reports/levels.xml

.shared-cache: &shared-cache
  key: levelproof
  paths: [.levelproof]
  unprotect: true
  when: always

merge-request:
  extends: .levels
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  cache:
    <<: *shared-cache
    policy: pull
  script:
    - $LEVELPROOF $VALIDATE --db .levelproof/db --time-limit 5s --deny-regression

nightly:
  extends: .levels
  rules:
    - if: $CI_PIPELINE_SOURCE == "schedule"
  cache: *shared-cache
  timeout: 3h
  script:
    - $LEVELPROOF $VALIDATE --db .levelproof/db --time-limit 5s --retry-for 2h || status=$?
    - $LEVELPROOF prune --keep 30 --db .levelproof/db
    - exit ${status:-0}

release:
  extends: .levels
  rules:
    - if: $CI_COMMIT_TAG
  cache:
    key: levelproof-release
    paths: [.levelproof-release]
    when: always
  script:
    - $LEVELPROOF $VALIDATE --db .levelproof-release/db --time-limit 10m --deny-unknown --no-baseline
